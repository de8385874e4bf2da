import"./chunk-3KXDVMLM.js";
