// Calls solution() in the named file with the arguments on stdin, for `keypad-clamp stress FILE`.

const fs = require("fs");
const vm = require("vm");
const path = require("path").resolve(process.argv[2]);
const { exit, stdout } = process;

// Reading from a given place leaves the input on stdin for the file's own code.
const bytes = Buffer.alloc(fs.fstatSync(0).size);
const text = bytes.length
  ? bytes.toString("utf8", 0, fs.readSync(0, bytes, 0, bytes.length, 0))
  : fs.readFileSync(0, "utf8");
const [keyinput, board] = text.trim().split("\n").map((line) => JSON.parse(line));
const isModule = path.endsWith(".mjs");
const own = { exports: {} };

// Run as a script, the file leaves its top-level names where they can be read after it has failed.
function runScript() {
  const __dirname = require("path").dirname(path);
  Object.assign(globalThis, { require, module: own, exports: own.exports, __filename: path, __dirname });
  vm.runInThisContext(fs.readFileSync(path, "utf8"), { filename: path, displayErrors: false });
}

function findSolution() {
  try {
    // `keypad-clamp` makes the copy of a module offer its function under this name.
    return isModule ? globalThis.gridjudge_driver() : vm.runInThisContext("solution");
  } catch {
    return own.exports.solution || own.exports;
  }
}

function show(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, show).join(", ")}]`;
  return typeof value === "number" || typeof value === "bigint" ? String(value) : require("util").inspect(value);
}

function judge(failure) {
  process.exit = exit;
  const solution = findSolution();
  if (typeof solution !== "function") return stdout.write("\nsolution() cannot be called\n", () => exit(1));
  if (failure && failure !== exit) console.error(`\nCode outside solution() failed: ${failure}`);
  if (solution.length !== 2) fs.writeSync(1, "\nsolution() takes other arguments\n");
  stdout.write(`\nsolution() returned ${show(solution(keyinput, board))}\n`, () => exit(0));
}

// Test code below the function may fail or exit: only the function is judged.
process.exit = () => {
  throw exit;
};
if (isModule) {
  import(require("url").pathToFileURL(path)).then(() => judge(), judge);
} else {
  let failure;
  try {
    runScript();
  } catch (error) {
    failure = error;
  }
  judge(failure);
}
