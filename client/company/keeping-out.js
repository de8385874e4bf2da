/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { closeDialogs, confirmFirst } from "../base/dialog.js";
import { isolated, t } from "../base/i18n.js";

// What a host can do about someone who is not welcome.

/** @param {Joined} session @param {string} [why] Why the page suggests it. */
export function offerNewInvitation(session, why) {
  const { newInvitation: title, newInvitationText } = t.company;
  const text = [why, newInvitationText].filter(Boolean).join(" ");
  confirmFirst({ title, text, action: title }, () => session.send({ type: "new_invitation" }));
}

/** @param {Joined} session */
export const newInvitationButton = (session) =>
  button(t.company.newInvitation, () => offerNewInvitation(session), { key: "new-invitation" });

/** Removes a person, once the host has confirmed it. @param {Joined} session @param {string} person @param {string} name */
export function removePerson(session, person, name) {
  const { remove, removeText: text, removeAction: action, mayReturn } = t.company;
  confirmFirst({ title: remove(isolated(name)), text, action }, () => {
    closeDialogs();
    if (session.send({ type: "remove", person })) offerNewInvitation(session, mayReturn);
  });
}
