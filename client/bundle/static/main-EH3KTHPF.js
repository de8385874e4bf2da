import"./chunk-6OZ4XNCE.js";
