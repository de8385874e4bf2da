import{d as o,e as r,f as m}from"./chunk-RL3OW27C.js";import"./chunk-YMWDOCDY.js";import"./chunk-KUW3765Q.js";export{o as decisionCost,m as openOwnReview,r as openReview};
