// Starts the page, or says that this browser is too old for it. It is ES3, so that any browser can run it.

(function () {
  // The newest features that the page uses. Every browser that has them also reads its syntax.
  var isAble = "at" in Array.prototype && "showModal" in document.createElement("dialog") && "WebSocket" in window;
  if (isAble) {
    var main = document.createElement("script");
    main.type = "module";
    main.src = "main.js";
    document.body.appendChild(main);
  } else {
    document.body.className = "too-old";
  }
})();
