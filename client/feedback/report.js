import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { toast } from "../base/notify.js";
import { config } from "../base/site.js";
import { post } from "./api.js";
import { Draft } from "./draft.js";
import { t } from "./strings.js";

const MAX_REPORT = 1000;

const draft = new Draft("report", MAX_REPORT);

export function openReportForm() {
  draft.problem = undefined;
  const close = openDialog({
    title: () => t.report,
    content: () => [
      draft.view({ send, fields: h("p", { class: "note" }, t.attached(config.version)) }),
      h(
        "div",
        { class: "handling" },
        h("h3", { class: "label" }, t.handlingTitle),
        h("p", { class: "note" }, t.handling),
      ),
    ],
  });

  /** @param {{ text: string }} fields */
  async function send({ text }) {
    const answer = await post("/reports", { text });
    if (!answer.problem) {
      close();
      toast(t.reported);
    }
    return answer;
  }
}
