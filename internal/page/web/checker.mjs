// The page's line to the Go program.

import { byId } from "./dom.mjs";

async function compile() {
  const text = atob(byId("program", HTMLScriptElement).text);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const program = compile();
const workerUrl = URL.createObjectURL(
  new Blob([byId("worker", HTMLScriptElement).text], { type: "text/javascript" }),
);

/** A Checker has a worker of its own, which keeps the rolls of the last file that it checked. */
export class Checker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Set<MessagePort>} */
  #unanswered = new Set();

  /**
   * @template {keyof Replies} Action
   * @param {Action} action
   * @param {Question} question
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<Replies[Action]>} It never settles once it is cancelled.
   */
  ask(action, question, onProgress) {
    return new Promise((resolve, reject) => {
      const worker = (this.#worker ??= new Worker(workerUrl));
      const { port1: replies, port2: itsEnd } = new MessageChannel();
      /** @param {unknown} error */
      const fail = (error) => {
        this.cancel(); // a Go program that has stopped cannot go on
        reject(error);
      };
      this.#unanswered.add(replies);
      worker.onerror = () => fail(new Error("The browser did not start the checker."));
      replies.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        if (!this.#unanswered.has(replies)) return;
        if ("progress" in data) return onProgress?.(data.progress);
        if ("error" in data) return fail(new Error(data.error));
        this.#unanswered.delete(replies);
        replies.close();
        resolve(JSON.parse(data.reply));
      };
      program.then((compiled) => worker.postMessage({ program: compiled, action, question }, [itsEnd])).catch(fail);
    });
  }

  /** Ends the work in hand, so that no late answer is taken for that to a newer question. */
  cancel() {
    if (this.#unanswered.size === 0) return;
    this.#unanswered.clear();
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
