import"./chunk-WITE7FKK.js";
