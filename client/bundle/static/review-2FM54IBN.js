import{e as o,f as r,g as m}from"./chunk-HJP4P23V.js";import"./chunk-P2LPST3C.js";import"./chunk-NFU4ESRI.js";export{o as decisionCost,m as openOwnReview,r as openReview};
