import"./chunk-GQIXVOPB.js";
