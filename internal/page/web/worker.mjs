// Runs the Go program apart from the page, so that the page stays responsive.

const PROGRESS_EVERY_MS = 100;

/** @type {Promise<void> | undefined} */
let started;

/** @param {WebAssembly.Module} program */
async function start(program) {
  const go = new Go();
  void go.run(await WebAssembly.instantiate(program, go.importObject));
}

/**
 * @param {Blob} blob
 * @returns {GoFile}
 */
function open(blob) {
  return {
    size: blob.size,
    read(offset, length) {
      try {
        return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(offset, offset + length)));
      } catch {
        return null; // Go words the error
      }
    },
  };
}

/**
 * @param {ToWorker} message
 * @param {(message: FromWorker) => void} send
 */
function answer({ action, question: { file, fieldFiles = {}, ...request } }, send) {
  let lastProgress = 0;
  const reply = answerInGo({
    request: JSON.stringify({ action, ...request }),
    file: file && open(file),
    fieldFiles: Object.entries(fieldFiles).map(([field, blob]) => ({ field, ...open(blob) })),
    progress(unit, done, total) {
      if (done === total || performance.now() - lastProgress > PROGRESS_EVERY_MS) {
        lastProgress = performance.now();
        send({ progress: { unit, done, total } });
      }
    },
  });
  if (typeof reply !== "string") throw reply ?? new Error("The checker stopped, perhaps for lack of memory.");
  send({ reply });
}

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data, ports: [port] }) => {
  try {
    await (started ??= start(data.program));
    answer(data, (message) => port.postMessage(message));
  } catch (error) {
    port.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
