import"./chunk-UOF5NPAI.js";
