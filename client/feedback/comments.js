import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, language } from "../base/i18n.js";
import { redrawNow } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { load, save } from "../base/storage.js";
import { get, post, showSummary } from "./api.js";
import { Draft } from "./draft.js";

/**
 * @typedef {{ id: number, at: number, name: string, text: string }} Comment
 * @typedef {{ comment: Comment, replies: Comment[], unfolded?: boolean }} Thread
 */

const MAX_COMMENT = 500;
const REPLIES_SHOWN = 3;

const commentDraft = new Draft("comment", MAX_COMMENT);
/** The drafts of replies, by the comment that each answers. @type {Map<number, Draft>} */
const replyDrafts = new Map();

/** @type {Thread[] | undefined} */
let threads;
/** Where the next page starts. @type {number | null} */
let next = null;
let failed = false;
/** The id of the comment whose reply form is open. */
let answering = 0;

/** Without `before`, starts again from the newest. @param {number | null} [before] */
export async function loadComments(before) {
  const { body } = await get(before ? `/comments?before=${before}` : "/comments");
  if (before && before !== next) return;
  failed = !body;
  if (body) {
    threads = [...((before && threads) || []), ...body.threads];
    next = body.next;
  }
  redrawNow();
  if (before && body?.threads.length) focus(`comment-${body.threads[0].comment.id}`);
}

export const comments = () => [
  commentForm(),
  threads?.length === 0 && h("p", { class: "note empty" }, guide.feedback.noComments),
  threads?.[0] && h("ol", { class: "threads plain-list" }, threads.map(threadView)),
  failed && h("p", { class: "problem", role: "alert" }, guide.feedback.commentsFailed),
  (failed || next !== null) &&
    button(failed ? guide.feedback.retry : guide.feedback.older, () => loadComments(next)),
];

/** @param {Thread} thread */
function threadView(thread) {
  const { comment, replies } = thread;
  const folded = thread.unfolded ? 0 : Math.max(0, replies.length - REPLIES_SHOWN);
  const unfold = () => {
    thread.unfolded = true;
    redrawNow();
    focus(`comment-${replies[0].id}`);
  };
  const open = answering === comment.id;
  const toggle = { id: `answer-${comment.id}`, "aria-describedby": `by-${comment.id}` };
  return h(
    "li",
    { class: "thread", key: comment.id },
    commentView(comment),
    h(
      "div",
      { class: "replies" },
      folded > 0 && textButton(guide.feedback.earlier(folded), unfold),
      replies.slice(folded).map(commentView),
      open && commentForm(thread),
    ),
    !open && textButton(guide.feedback.reply, () => answer(comment.id), toggle),
  );
}

/** @param {Comment} comment */
function commentView({ id, at, name, text }) {
  const time = new Date(at);
  const shown = time.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return h(
    "article",
    { class: "comment", key: id, id: `comment-${id}`, tabindex: -1 },
    h(
      "p",
      { class: "byline note", id: `by-${id}` },
      h("bdi", null, name || guide.feedback.anonymous),
      h("time", { datetime: time.toISOString() }, shown),
      h("span", null, `#${id}`),
    ),
    h("p", { class: "comment-text", dir: "auto" }, text),
  );
}

/** @param {Thread} [thread] The one to reply to. */
function commentForm(thread) {
  const draft = thread ? replyDraft(thread.comment.id) : commentDraft;
  return draft.view({
    send: (fields) => publish(fields, thread),
    fields: h(
      "label",
      { class: "nickname" },
      h("span", { class: "note" }, guide.feedback.nickname),
      once("nickname", nicknameInput),
    ),
    actions: [
      textButton(guide.feedback.rulesTitle, openRules),
      thread && textButton(guide.feedback.cancel, () => answer(0)),
    ],
  });
}

/** @param {number} id */
function replyDraft(id) {
  const draft = replyDrafts.get(id) ?? new Draft("reply", MAX_COMMENT, id);
  replyDrafts.set(id, draft);
  // Release 1.0 kept one draft for all replies. The first to be opened takes it over.
  const shared = load("feedback.reply", /** @type {string} */ (""));
  if (shared && !draft.text) {
    draft.keep(shared);
    save("feedback.reply", "");
  }
  return draft;
}

function nicknameInput() {
  const input = h("input", { class: "input", name: "name", autocomplete: "off", dir: "auto" });
  input.value = load("feedback.nickname", "");
  input.oninput = () => save("feedback.nickname", input.value);
  return input;
}

/** @param {{ text: string, name: string }} fields @param {Thread} [thread] */
async function publish(fields, thread) {
  const result = await post("/comments", { ...fields, reply_to: thread?.comment.id });
  if (result.problem) return result;
  const comment = result.body;
  const known = threads?.flatMap((each) => [each.comment, ...each.replies]);
  if (!known?.some(({ id }) => id === comment.id)) {
    if (thread) thread.replies.push(comment);
    else threads = [{ comment, replies: [] }, ...(threads ?? [])];
  }
  if (thread) answering = 0;
  redrawNow();
  focus(`comment-${comment.id}`);
  toast(guide.feedback.posted);
  get("").then(showSummary);
  return result;
}

/** Opens the reply form under a comment, or with 0 closes it. @param {number} id */
function answer(id) {
  const left = answering;
  answering = id;
  if (id) replyDraft(id).problem = undefined;
  redrawNow();
  focus(id ? "reply-text" : `answer-${left}`);
}

function openRules() {
  const rules = () => guide.feedback.rules.map((rule) => h("li", null, rule));
  openDialog({
    title: () => guide.feedback.rulesTitle,
    content: () => h("ul", { class: "points" }, rules()),
  });
}

/** @param {string} label @param {() => unknown} onclick @param {object} [props] */
const textButton = (label, onclick, props) =>
  h("button", { type: "button", class: "text-button", onclick, ...props }, label);

/** @param {string} id */
const focus = (id) => document.getElementById(id)?.focus();
