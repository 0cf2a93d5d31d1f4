// Streamlit follows the browser's history within the session, so the pasted text is kept.
export default function ({ data }) {
  if (window.isoglossLastVisit === data.visit) return;
  window.isoglossLastVisit = data.visit;
  history.pushState({}, "", data.address);
  dispatchEvent(new PopStateEvent("popstate"));
}
