//! The source of the grid and direction helpers, as modules to put below a program.

pub struct Helper {
    pub module: &'static str,
    /// What the crate exports of it.
    pub items: &'static [&'static str],
    file: &'static str,
}

/// Each helper stands before those that it uses.
pub const ALL: [Helper; 2] = [
    Helper { module: "grid", items: &["Grid", "Pos"], file: include_str!("../../grid.rs") },
    Helper { module: "direction", items: &["Direction"], file: include_str!("../../direction.rs") },
];

impl Helper {
    /// The module with all of its code.
    pub fn whole(&self) -> String {
        module(self.module, &self.code_lines().join("\n"))
    }

    /// The module without the functions that neither `callers` nor the rest of it calls.
    pub fn as_called_by(&self, callers: &str) -> String {
        let mut lines = self.code_lines();
        while let Some(start) = lines.iter().position(|line| is_uncalled(line, &lines, callers)) {
            let closer = if lines[start].starts_with(' ') { "    }" } else { "}" };
            let len = lines[start..].iter().take_while(|&&line| line != closer).count();
            lines.drain(start..=start + len);
        }
        lines.dedup_by(|line, above| line.is_empty() && (above.is_empty() || above.ends_with('{')));
        module(self.module, &lines.join("\n").replace("\n\n}", "\n}"))
    }

    /// The docs are left out, because a judge may limit the size of a file. So is `#[inline]`,
    /// which a judge's `rustc -O` does not need.
    fn code_lines(&self) -> Vec<&'static str> {
        let is_left_out =
            |line: &str| ["///", "//!", "#[inline]"].iter().any(|start| line.starts_with(start));
        self.file.lines().filter(|line| !is_left_out(line.trim_start())).collect()
    }
}

pub fn module(name: &str, code: &str) -> String {
    let mut module = format!("mod {name} {{\n");
    for line in code.trim().lines() {
        module += format!("    {line}").trim_end();
        module.push('\n');
    }
    module + "}\n"
}

/// Whether `line` opens a function that is named nowhere else. A trait's methods always stay.
fn is_uncalled(line: &str, lines: &[&str], callers: &str) -> bool {
    let is_removable = line.starts_with("fn ") || line.starts_with("    pub ");
    let Some((_, signature)) = line.split_once("fn ").filter(|_| is_removable) else {
        return false;
    };
    let call = signature.split_inclusive('(').next().unwrap_or(signature);
    !callers.contains(call) && lines.iter().filter(|other| other.contains(call)).count() == 1
}
