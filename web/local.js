// An exported page loads this as a plain script, since a browser runs no module or worker from a file: address.
if (location.protocol === "file:") {
  const words = document.createElement("p");
  words.role = "alert";
  words.style.cssText = "position: fixed; inset: 30% 24px auto; max-width: 34em; margin: auto; white-space: pre-line";
  words.textContent = `A browser will not run this page from a file. It needs a web server.

Upload the whole folder to any file host. Or, to try it here, run “python3 -m http.server 8000” in the folder, and open http://localhost:8000/.`;
  document.body.replaceChildren(words);
}
