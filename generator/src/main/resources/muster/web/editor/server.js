// Asks things of muster serve. What goes wrong is thrown, in words for the author.
import { capital } from "./page.js";

export const NO_ANSWER = "Muster isn’t answering. Is muster serve still running?";

export class Refused extends Error {
  // The status is 0 if there was no answer.
  constructor(words, status) {
    super(words);
    this.status = status;
  }
}

export async function send(address, body) {
  const reply = await fetch(address, body === undefined ? {} : { method: "POST", body }).catch(() => null);
  if (!reply) throw new Refused(NO_ANSWER, 0);
  if (reply.ok || reply.status === 409) return reply;
  if (reply.headers.get("Content-Type") === "application/json") {
    const { problems } = await reply.json();
    throw new Refused(problems.map((each) => `${each.file && `${each.file}: `}${capital(each.message)}.\n${each.hint}`).join("\n"), reply.status);
  }
  const page = await parsed(reply);
  const words = [...page.querySelectorAll("h1, .lead, .problems b, .problems .hint")].map((part) => part.textContent);
  throw new Refused(words.join("\n"), reply.status);
}

export const parsed = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");

export const json = async (path, query, body) => (await send(`${path}?${new URLSearchParams(query)}`, body)).json();

// Several texts as one body.
export const joined = (texts) => texts.map((text) => text.replaceAll("\0", "\ufffd")).join("\0");
