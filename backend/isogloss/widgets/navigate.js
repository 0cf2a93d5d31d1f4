// Streamlit's own links leave an emptied URL behind them, for Back to land on. It also follows the
// browser's history, within the session, so that is how pages are changed here.
function go(address) {
  const url = new URL(address, location.href);
  const grey = new URLSearchParams(location.search).get("grey");
  if (grey) url.searchParams.set("grey", grey);
  history.pushState({}, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}

function followLink(event) {
  const link = event.target.closest?.('a[data-testid="stPageLink-NavLink"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  if (link.href !== location.origin + location.pathname) go(link.getAttribute("href") || ".");
}

export default function ({ data }) {
  if (!window.isogloss) addEventListener("click", followLink, true);
  window.isogloss ??= {};
  if (data.visit && data.visit !== window.isogloss.visit) {
    window.isogloss.visit = data.visit;
    go(data.address);
  }
}
