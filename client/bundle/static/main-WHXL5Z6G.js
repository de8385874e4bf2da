import"./chunk-AIVAEBPW.js";
