import{d as o,e as r,f as m}from"./chunk-WHMCCGN2.js";import"./chunk-6TB3RZUQ.js";import"./chunk-YK2SHFMN.js";export{o as decisionCost,m as openOwnReview,r as openReview};
