import{d as o,e as r,f as m}from"./chunk-6PP7H5KE.js";import"./chunk-JN3IDDJF.js";import"./chunk-SKAJC7VX.js";export{o as decisionCost,m as openOwnReview,r as openReview};
