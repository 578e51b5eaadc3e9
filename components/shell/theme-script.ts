/** Runs before the first paint, so that a dark page does not flash light while React loads. */
export const THEME_SCRIPT = `try{
const chosen=JSON.parse(localStorage.getItem('parlour:settings'))?.value.theme;
if(chosen==='dark'||(chosen!=='light'&&matchMedia('(prefers-color-scheme: dark)').matches))document.documentElement.dataset.theme='dark'
}catch{}`;
