// The code follows "#" in the link, so that no server or proxy ever logs it.

if (location.hash.length > 1) {
  document.getElementById("id_code").value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}
