import"./chunk-2L6HNEIM.js";
