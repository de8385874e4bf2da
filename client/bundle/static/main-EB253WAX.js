import"./chunk-ZSFB52L2.js";
