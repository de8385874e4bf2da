import{e as o,f as r,g as m}from"./chunk-X26EEKS2.js";import"./chunk-E3AZ2IDY.js";import"./chunk-4ITILWSM.js";export{o as decisionCost,m as openOwnReview,r as openReview};
