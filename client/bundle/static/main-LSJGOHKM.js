import"./chunk-7TDRAYDL.js";
