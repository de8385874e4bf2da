import{d as o,e as r,f as m}from"./chunk-2UPMT4P5.js";import"./chunk-MYNG3LZS.js";import"./chunk-TVP4RN3Y.js";export{o as decisionCost,m as openOwnReview,r as openReview};
