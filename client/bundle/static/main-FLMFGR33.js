import"./chunk-ZBJAJFMT.js";
