import{e as o,f as r,g as m}from"./chunk-CSBG3E6V.js";import"./chunk-BONM6XAY.js";import"./chunk-OOMPLN7T.js";export{o as decisionCost,m as openOwnReview,r as openReview};
