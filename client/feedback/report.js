import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { config } from "../base/site.js";
import { post } from "./api.js";
import { Draft } from "./draft.js";

const MAX_REPORT = 1000;

const draft = new Draft("report", MAX_REPORT);

export function openReportForm() {
  draft.problem = undefined;
  const close = openDialog({
    title: () => t.feedback.report,
    content: () => [
      draft.view({
        send,
        fields: h("p", { class: "note" }, guide.feedback.attached(config.version)),
      }),
      h(
        "div",
        { class: "handling" },
        h("h3", { class: "label" }, guide.feedback.handlingTitle),
        h("p", { class: "note" }, guide.feedback.handling),
      ),
    ],
  });

  /** @param {{ text: string }} fields */
  async function send({ text }) {
    const answer = await post("/reports", { text });
    if (!answer.problem) {
      close();
      toast(guide.feedback.reported);
    }
    return answer;
  }
}
