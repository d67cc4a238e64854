export const Attacks = () => null;
