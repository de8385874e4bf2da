import"./chunk-YQKWHF2S.js";
