import { mountComponents } from "./components.js";

mountComponents(document, new AbortController().signal);
