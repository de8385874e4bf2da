import"./chunk-4ITILWSM.js";
