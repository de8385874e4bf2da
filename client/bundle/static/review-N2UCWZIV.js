import{d as o,e as r,f as m}from"./chunk-YJU2QPCR.js";import"./chunk-VYMUQC6J.js";import"./chunk-AIVAEBPW.js";export{o as decisionCost,m as openOwnReview,r as openReview};
