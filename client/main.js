import "./base/dialog.js";
