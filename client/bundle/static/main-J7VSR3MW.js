import"./chunk-ESB3HH6Z.js";
