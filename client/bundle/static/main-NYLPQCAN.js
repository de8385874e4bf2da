import"./chunk-CLU4ED6U.js";
