//! Writes the orders that a generator's dice follow, and reads the record that they leave.
//!
//! [`crate::dice::replay`] has both formats.

use crate::dice::shapes::SIZE;
use std::fmt::Write;
use std::io::BufRead;

/// What one roll gave, apart from its range.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, PartialOrd)]
pub struct Choice {
    /// From the number nearest to zero in the range: 2 for a 7 from `5..=9`.
    pub distance: u128,
    pub is_negative: bool,
    pub is_size: bool,
}

/// The rolls that a generator is to make. It may not make more.
pub type Script = Vec<Choice>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub distance: u128,
    pub is_negative: bool,
    pub is_size: bool,
    /// The range's high end less its low end.
    pub span: u128,
    /// What the generator got, if that could be a count.
    pub count: Option<u32>,
}

impl Roll {
    pub fn choice(&self) -> Choice {
        Choice { distance: self.distance, is_negative: self.is_negative, is_size: self.is_size }
    }
}

/// One call of the dice in the generator's source.
#[derive(Clone)]
pub struct Site {
    pub line: usize,
    /// Its shape, in words.
    pub shape: String,
    pub first_roll: Roll,
}

impl Site {
    pub fn is_size(&self) -> bool {
        self.first_roll.is_size
    }
}

#[derive(Clone, Default)]
pub struct Orders {
    pub rolls_to_record: usize,
    /// Some call sites by their index, each with the greatest distance that it may roll.
    pub caps: Vec<(usize, u128)>,
    /// Unless this is empty, it takes the place of the seed.
    pub script: Script,
}

impl Orders {
    pub fn text(&self) -> String {
        let mut text = format!("record {}\n", self.rolls_to_record);
        text.extend(self.caps.iter().map(|(site, cap)| format!("cap {cap} {site}\n")));
        for Choice { distance, is_negative, is_size } in &self.script {
            let kind = if *is_size { SIZE } else { "roll" };
            let _ = writeln!(text, "{kind} {}{distance}", if *is_negative { "-" } else { "" });
        }
        text
    }
}

#[derive(Clone, Default)]
pub struct Record {
    /// In the order of their first call. There are none if the generator has no dice.
    pub sites: Vec<Site>,
    /// `None` if there were more than the orders asked for.
    pub rolls: Option<Vec<Roll>>,
}

impl Record {
    pub fn read(lines: &mut dyn BufRead) -> Self {
        let mut sites = Vec::new();
        let mut rolls = Some(Vec::new());
        let mut new_site = None;
        for text in lines.lines().map_while(Result::ok) {
            match text.split(' ').collect::<Vec<_>>()[..] {
                ["site", line, ref words @ ..] => {
                    new_site = line.parse().ok().zip(Some(words.join(" ")))
                }
                [kind @ ("roll" | SIZE), low, span, origin, offset] => {
                    let Some(first_roll) = roll_of([low, span, origin, offset], kind == SIZE)
                    else {
                        break;
                    };
                    sites.extend(new_site.take().map(|(line, shape)| Site {
                        line,
                        shape,
                        first_roll,
                    }));
                    rolls.iter_mut().for_each(|rolls| rolls.push(first_roll));
                }
                ["more"] => rolls = None,
                // The orders stand above the record.
                _ => {}
            }
        }
        Record { sites, rolls }
    }
}

fn roll_of(numbers: [&str; 4], is_size: bool) -> Option<Roll> {
    let number = |at: usize| numbers[at].parse::<u128>().ok();
    let low = number(0)?;
    let span = number(1)?;
    let origin = number(2)?;
    let offset = number(3)?;
    let count = low.wrapping_add(offset).try_into().ok();
    Some(Roll {
        distance: offset.abs_diff(origin),
        is_negative: offset < origin,
        is_size,
        span,
        count,
    })
}
