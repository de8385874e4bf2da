import"./chunk-GBJMVXME.js";
