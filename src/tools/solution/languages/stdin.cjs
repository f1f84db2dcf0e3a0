// Makes any system look like the judge's Linux to the usual ways of finding stdin:
//     fs.readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt")
const fs = require("fs");
const readFileSync = fs.readFileSync;
fs.readFileSync = (path, ...rest) => readFileSync(/dev\/stdin$/.test(path) ? 0 : path, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
