import"./chunk-CCVFGXBY.js";
