// The files of an exported site, as its Go program's package os sees them. They are fetched as they are opened.

/**
 * @typedef {{url: string, bytes: number}} Resource
 * @typedef {(error: Error | null, result?: unknown) => void} Callback
 */

const [FILE, FOLDER] = [0o100444, 0o40555];

/** What Go's syscall package reads of a file's status, beyond its mode and size. */
const UNKNOWN = Object.fromEntries(
  "dev ino nlink uid gid rdev blksize blocks atimeMs mtimeMs ctimeMs".split(" ").map((key) => [key, 0]),
);

/**
 * Returns the part of Node's fs module with which Go reads files.
 * @param {Record<string, Resource>} files by their absolute paths
 * @param {(file: Resource) => Promise<Uint8Array>} load
 */
export function readOnly(files, load) {
  /** @type {Map<number, {path: string, data: Uint8Array, at: number}>} */
  const opened = new Map();
  let last = 2; // standard error

  /** @param {string} folder */
  const list = (folder) => {
    const start = `${tidy(folder)}/`;
    const within = Object.keys(files).filter((path) => path.startsWith(start));
    return [...new Set(within.map((path) => path.slice(start.length).split("/")[0]))];
  };

  /** @param {string} path */
  const stat = (path) => {
    const file = files[tidy(path)];
    if (!file && list(path).length === 0) throw failure("ENOENT");
    return { ...UNKNOWN, mode: file ? FILE : FOLDER, size: file?.bytes ?? 0, isDirectory: () => !file };
  };

  /** @param {number} descriptor */
  const find = (descriptor) => {
    const file = opened.get(descriptor);
    if (!file) throw failure("EBADF");
    return file;
  };

  return {
    constants: { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 4, O_TRUNC: 8, O_APPEND: 16, O_EXCL: 32, O_DIRECTORY: 0 },
    stat: callingBack(stat),
    lstat: callingBack(stat),
    fstat: callingBack((descriptor) => stat(find(descriptor).path)),
    readdir: callingBack(list),
    close: callingBack((descriptor) => opened.delete(descriptor)),

    open: callingBack(async (path, flags) => {
      if (flags !== 0) throw failure("EROFS");
      const data = stat(path).isDirectory() ? new Uint8Array() : await load(files[tidy(path)]);
      opened.set(++last, { path, data, at: 0 });
      return last;
    }),

    read: callingBack((descriptor, buffer, offset, length, position) => {
      const file = find(descriptor);
      const from = position ?? file.at;
      const part = file.data.subarray(from, from + length);
      buffer.set(part, offset);
      if (position === null) file.at += part.length;
      return part.length;
    }),
  };
}

/** @param {string} path with no "..", which Go takes out itself */
function tidy(path) {
  return path.replace(/\/+\.?(?=\/|$)/g, "");
}

/** @param {string} code */
function failure(code) {
  return Object.assign(new Error(code), { code });
}

/**
 * Makes a function take a callback as its last argument, as Node's do.
 * @param {(...args: any[]) => unknown} work
 */
function callingBack(work) {
  return (/** @type {any[]} */ ...args) => {
    /** @type {Callback} */
    const done = args.pop();
    (async () => work(...args))().then(
      (result) => done(null, result),
      (error) => done(failure(typeof error.code === "string" ? error.code : "EIO")),
    );
  };
}
