import"./chunk-NPBYHUO2.js";
