import"./chunk-MRO42WFP.js";
