import { field, form } from "../base/controls.js";
import { h } from "../base/dom.js";
import { request } from "../base/http.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { preferences } from "../base/preferences.js";
import { navigate } from "../base/router.js";
import { describeRoom } from "../net/api.js";
import { contestPath, readCode } from "../net/codes.js";
import { explain } from "../net/refusals.js";
import { latestCode, secretsFor } from "../net/visits.js";
import { enterRoom } from "../room/page.js";

/** The view of a form that opens a room or a contest by its code. */
export function joinForm() {
  let problem = () => "";

  /** @param {HTMLFormElement} element */
  async function submit(element) {
    const code = readCode(field(element, "code").value);
    // A saved token still opens a room whose invitation has changed since.
    if (code && secretsFor(latestCode(code)).token) return enterRoom(code);
    const answer = code && (await describeRoom(code));
    if (code && answer && "phase" in answer) return enterRoom(code);
    // A contest's code looks like a room's.
    const noRoom = code && answer && "code" in answer && answer.code === "not_found";
    if (noRoom && (await request(`api/contests/${code}`)).ok) return navigate(contestPath(code));
    problem = () => (answer && "code" in answer ? explain(answer) : t.start.badCode);
    redraw();
  }

  return () =>
    form(
      { class: "join" },
      submit,
      h("label", { class: "label", for: "code" }, t.start.haveCode),
      h(
        "div",
        { class: "input-row" },
        h("input", {
          class: "input",
          id: "code",
          name: "code",
          type: preferences.streamer ? "password" : "text",
          placeholder: "ABCD-2345",
          autocomplete: "off",
          autocapitalize: "characters",
          autocorrect: "off",
          spellcheck: "false",
          enterkeyhint: "go",
          "aria-describedby": "code-problem",
        }),
        h("button", { class: "button" }, t.start.join),
      ),
      h("p", { class: "problem", id: "code-problem", role: "alert" }, problem()),
    );
}
