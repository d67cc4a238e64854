// A meta refresh would drop the link's query and anchor.
location.replace(document.querySelector("link[rel=canonical]").href + location.search + location.hash);
