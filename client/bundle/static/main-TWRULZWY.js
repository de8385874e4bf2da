import"./chunk-OOMPLN7T.js";
