import{d as o,e as r,f as m}from"./chunk-2ITB45X6.js";import"./chunk-PHRVS7JW.js";import"./chunk-VI2RF5WS.js";export{o as decisionCost,m as openOwnReview,r as openReview};
