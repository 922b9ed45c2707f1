export const LOOKS = ['classic', 'crt', '3d'] as const;
