// Runs the script that its argument names once for each request, as mod.rs describes.
//
// Each run has a new global scope, with the part of Node that solutions use. If it asks for any more, we give up.

const { Console } = require("node:console");
const fs = require("node:fs");
const path = require("node:path");
const { PassThrough, Writable } = require("node:stream");
const vm = require("node:vm");

const SCRIPT = path.resolve(process.argv[2]);
const SHARED_MODULES = ["assert", "os", "path", "readline", "util"];
const SHARED_GLOBALS = [
  "Buffer",
  "performance",
  "setImmediate",
  "setTimeout",
  "clearTimeout",
  "structuredClone",
];

/** `undefined` until the program has ended. Nothing that it prints after that is kept. */
let exitCode;

function giveUp() {
  process.exit(1);
}

function only(members) {
  return new Proxy(members, { get: (_, name) => (name in members ? members[name] : giveUp()), set: giveUp });
}

function output(descriptor) {
  const write = (bytes, _, done) => {
    if (exitCode === undefined) fs.writeFileSync(descriptor, bytes);
    done();
  };
  return new Writable({ write });
}

function run(input) {
  const stdin = Object.assign(new PassThrough().end(input), { fd: 0 });
  const [stdout, stderr] = [output(1), output(2)];
  let unread = input;
  const readFileSync = (file, options) => {
    if (file !== 0 && file !== "/dev/stdin") return fs.readFileSync(file, options);
    // The path opens the input anew, while the descriptor is used up.
    const bytes = Buffer.from(file === 0 ? unread : input);
    if (file === 0) unread = Buffer.alloc(0);
    const encoding = options?.encoding ?? options;
    return typeof encoding === "string" ? bytes.toString(encoding) : bytes;
  };
  const exit = (code = 0) => {
    exitCode ??= code;
    throw new Error("exit");
  };
  const { env, platform, hrtime, nextTick, cwd } = process;
  const argv = [process.argv[0], SCRIPT];
  const own = {
    fs: only({ readFileSync, existsSync: fs.existsSync }),
    process: only({ stdin, stdout, stderr, exit, argv, env: { ...env }, platform, hrtime, nextTick, cwd }),
  };
  const load = (fullName) => {
    const name = fullName.replace(/^node:/, "");
    return own[name] ?? (SHARED_MODULES.includes(name) ? require(name) : giveUp());
  };
  const module = { exports: {} };
  load.main = module;
  const scope = vm.createContext(globals(own.process, new Console({ stdout, stderr })));
  vm.runInContext("global = globalThis", scope);
  const locals = {
    exports: module.exports,
    require: load,
    module,
    __filename: SCRIPT,
    __dirname: path.dirname(SCRIPT),
  };
  compile(Object.keys(locals), scope).apply(module.exports, Object.values(locals));
}

const LANGUAGE_GLOBALS = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter(
  (name) => !LANGUAGE_GLOBALS.includes(name),
);

function globals(ownProcess, console) {
  const all = { process: ownProcess, console, global: undefined };
  for (const name of NODE_GLOBALS.filter((name) => !(name in all))) {
    const get = () => (SHARED_GLOBALS.includes(name) ? globalThis[name] : giveUp());
    Object.defineProperty(all, name, { get, set: giveUp });
  }
  return all;
}

function compile(parameters, parsingContext) {
  try {
    return vm.compileFunction(fs.readFileSync(SCRIPT, "utf8"), parameters, {
      filename: SCRIPT,
      parsingContext,
    });
  } catch {
    // It may be a module.
    giveUp();
  }
}

function read(length) {
  const bytes = Buffer.alloc(length);
  for (let count = 0; count < length; ) {
    count += fs.readSync(0, bytes, count, length - count) || giveUp();
  }
  return bytes;
}

process.on("uncaughtException", (thrown) => {
  if (exitCode === undefined) fs.writeFileSync(2, `${thrown?.stack ?? thrown}\n`);
  exitCode ??= 1;
});

// A run is over when it has nothing left to wait for.
process.on("beforeExit", () => {
  fs.writeFileSync(2, `\0${exitCode ?? 0} 0 0\0\n`);
  const input = read(read(8).readInt32BE());
  exitCode = undefined;
  setImmediate(run, input);
});
