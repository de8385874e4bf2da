import"./chunk-FABNBIT3.js";
