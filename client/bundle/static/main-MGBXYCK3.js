import"./chunk-TVP4RN3Y.js";
